{# A list of terms from a list or from text, split at the commas that are outside quotes and brackets. #}
{% macro _list(name, setting, value) %}
  {% set terms = [] %}
  {% for text in (value if value is sequence and value is not string and value is not mapping else [value]) %}
    {% if text is not string %}
      {% do sink_dedup._fail(name, 'bad_list', [setting, value]) %}
    {% endif %}
    {% do terms.extend(sink_dedup._split_terms(text) if ',' in text else [text]) %}
  {% endfor %}
  {{ return(terms | map('trim') | select | unique(case_sensitive=true) | list) }}
{% endmacro %}


{# Splits SQL at its top-level commas. #}
{% macro _split_terms(text) %}
  {% set terms = [[]] %}
  {% set nesting = namespace(depth=0) %}
  {% for token in modules.re.findall('\'[^\']*\'|"[^"]*"|`[^`]*`|\\w+|[\\s\\S]', text) %}
    {% set nesting.depth = nesting.depth + (token in ('(', '[')) - (token in (')', ']')) %}
    {% do terms.append([]) if token == ',' and not nesting.depth else terms[-1].append(token) %}
  {% endfor %}
  {{ return(terms | map('join') | list) }}
{% endmacro %}


{# Exactly one column name. #}
{% macro _one_name(name, setting, value) %}
  {% set names = sink_dedup._list(name, setting, value) %}
  {{ return(names[0] if names | length == 1 else sink_dedup._fail(name, 'missing_argument', [setting, 'exactly one column'])) }}
{% endmacro %}


{# True or false, also as text. #}
{% macro _flag(name, setting, value) %}
  {% set text = value | string | trim | lower %}
  {% if text not in ('true', 'yes', 'on', '1', 'false', 'no', 'off', '0', 'none', '') %}
    {% do sink_dedup._fail(name, 'bad_flag', [setting, value]) %}
  {% endif %}
  {{ return(text in ('true', 'yes', 'on', '1')) }}
{% endmacro %}


{# One of a setting's fixed words, singular or plural. #}
{% macro _choice(name, setting, value) %}
  {% set choices = {
      'strategy': ['merge', 'partitions', 'rebuild', 'ledger'],
      'on_schema_change': ['append_new_columns', 'sync_all_columns', 'fail', 'ignore'],
      'granularity': ['hour', 'day', 'month', 'year']}[setting] %}
  {% set text = value | string | trim | lower | replace(' ', '_') | replace('-', '_') %}
  {% for choice in choices if choice.rstrip('s') == text.rstrip('s') %}
    {{ return(choice) }}
  {% endfor %}
  {% do sink_dedup._fail(name, 'bad_choice', [setting, value, choices | join(', ')]) %}
{% endmacro %}


{# A length of time, in microseconds. #}
{% macro _duration(name, setting, value) %}
  {% set seconds = {'s': 1, 'sec': 1, 'second': 1, 'm': 60, 'min': 60, 'minute': 60, 'h': 3600, 'hr': 3600,
      'hour': 3600, 'd': 86400, 'day': 86400, 'w': 604800, 'week': 604800} %}
  {% set match = modules.re.fullmatch('(\\d{1,9}(?:\\.\\d+)?) *([a-z]{2,}?(?=s?$)|[a-z]$)s?', value | string | trim | lower) %}
  {% set micros = (match.group(1) | float * seconds.get(match.group(2), 0) * 1000000) | round | int if match else 0 %}
  {{ return(micros or sink_dedup._fail(name, 'bad_duration', [setting, value])) }}
{% endmacro %}


{# A number of rows or a percentage. #}
{% macro _limit(name, setting, value) %}
  {% set text = value | string | replace(' ', '') %}
  {% if modules.re.fullmatch('\\d+|\\d{1,3}([,_]\\d{3})+', text) %}
    {{ return({'rows': text | replace(',', '') | int, 'text': text}) }}
  {% elif modules.re.fullmatch('\\d*\\.?\\d+%', text) and text[:-1] | float <= 100 %}
    {{ return({'percent': text[:-1] | float, 'text': text}) }}
  {% endif %}
  {% do sink_dedup._fail(name, 'bad_limit', [setting, value]) %}
{% endmacro %}


{# A SQL condition. #}
{% macro _predicate(name, setting, value) %}
  {{ return(value | trim if value is string and value | trim else sink_dedup._fail(name, 'bad_predicate', [setting, value])) }}
{% endmacro %}


{# Checks by name. One without a name is called check_1, check_2 and so on. #}
{% macro _checks(name, setting, value) %}
  {% set checks = {} %}
  {% for entry in (value if value is sequence and value is not string and value is not mapping else [value]) %}
    {% for check, predicate in (entry if entry is mapping else {'check_' ~ loop.index: entry}).items() %}
      {% set check = check | string | trim %}
      {% if not check or ',' in check or check | lower == 'null_key' %}
        {% do sink_dedup._fail(name, 'bad_check_name', [check]) %}
      {% elif check in checks %}
        {% do sink_dedup._fail(name, 'repeated_setting', [check]) %}
      {% endif %}
      {% do checks.update({check: sink_dedup._predicate(name, 'Check ' ~ check, predicate)}) %}
    {% endfor %}
  {% endfor %}
  {{ return(checks) }}
{% endmacro %}


{# dbt-bigquery's partition_by, or just a column's name for daily partitions. #}
{% macro _partitioning(name, setting, value) %}
  {% set given = {} %}
  {% for key, part in (value if value is mapping else {'field': value}).items() if part not in (none, false) %}
    {% set key = key | trim | lower %}
    {% if key not in ('field', 'data_type', 'granularity', 'range') %}
      {% do sink_dedup._fail(name, 'bad_partition', ["cannot have '" ~ key ~ "'"]) %}
    {% endif %}
    {% do given.update({key: part}) %}
  {% endfor %}
  {% if not given.field %}
    {% do sink_dedup._fail(name, 'bad_partition', ['has no field']) %}
  {% endif %}
  {% set partition = {
      'field': sink_dedup._one_name(name, setting, given.field),
      'unit': 'range' if given.range else sink_dedup._choice(name, 'granularity', given.granularity or 'day')} %}
  {% if given.range %}
    {% for bound in ('start', 'end', 'interval') %}
      {% do partition.update({bound: given.range.get(bound) | int(none) if given.range is mapping else none}) %}
    {% endfor %}
    {% if none in partition.values() or partition.interval < 1 or partition.end <= partition.start %}
      {% do sink_dedup._fail(name, 'bad_partition', ['has a range that is incomplete or empty']) %}
    {% endif %}
  {% endif %}
  {{ return(partition) }}
{% endmacro %}
