{# Ties settings to real columns, which gives the rules that every stage works from. #}
{% macro _bind(settings, columns, model_columns) %}
  {% set name = settings.name %}
  {% set selected = model_columns | map(attribute='id') | list %}
  {% set current = columns | selectattr('id', 'in', selected) | list %}
  {% set retired = columns | rejectattr('id', 'in', selected) | list %}
  {% set key = sink_dedup._find_columns(name, 'unique_key', settings.unique_key, current) %}
  {% set arrival = sink_dedup._find_columns(name, 'arrived_at', [settings.arrived_at] | select, current) %}
  {% set ignored = sink_dedup._find_columns(name, 'ignore', settings.ignore, columns) | reject('in', arrival + retired) | list %}
  {% set content = current | reject('in', arrival + ignored) | list %}
  {% for column in key if column not in content %}
    {% do sink_dedup._fail(name, 'key_not_content', [column.name, 'arrived_at or ignored']) %}
  {% endfor %}

  {% set order = [] %}
  {% for term in settings.order_by or arrival | map(attribute='name') %}
    {% set parsed = sink_dedup._order_term(term) %}
    {% set column = sink_dedup._find_columns(name, 'order_by', [parsed.expression], current)[0] %}
    {% if parsed.nulls == 'first' %}
      {% do sink_dedup._fail(name, 'nulls_first', [term]) %}
    {% elif column.sorted != column.quoted %}
      {% do sink_dedup._fail(name, 'unordered_column', [column.name, column.type]) %}
    {% endif %}
    {% do order.append(dict(parsed, expression=column.quoted, column=column)) %}
  {% endfor %}
  {% set clock = [sink_dedup._window_clock(name, order, key)] if settings.within else [] %}
  {% set key = key or content | reject('in', clock) | list or sink_dedup._fail(name, 'no_content') %}

  {% set rules = dict(
      settings, dialect=sink_dedup._dialect(), columns=columns, model_columns=model_columns,
      names=columns | join(', ', 'quoted'), key=key, identity=key + clock, clock=clock, order=order,
      order_columns=order | map(attribute='column') | list, arrival=arrival, ignored=ignored, retired=retired,
      content=content, key_terms=key | map(attribute='grouped') | list, h=sink_dedup._helper_prefix(columns),
      null_key='(' ~ key | join(' is null and ', 'quoted') ~ ' is null)' if settings.unique_key else 'false',
      partition=settings.partition_by and sink_dedup._partition_grid(name, settings.partition_by, current),
      side_tables=['quarantine'] + ['held'] * (1 if settings.deleted_when or settings.within else 0)
          + ['ledger'] * (settings.strategy == 'ledger')) %}
  {% do rules.update(
      key_hash=rules.dialect.hash.format(key | join(', ', 'quoted')),
      selected=sink_dedup._aligned(rules, model_columns) if retired else rules.names) %}
  {% do rules.update(slicing=sink_dedup._slicing(rules), signature=local_md5(tojson([
      columns | map(attribute='signature') | list, key | map(attribute='id') | sort, settings.unique_key | length > 0,
      rules.order_columns | map(attribute='id') | list, order | map(attribute='direction') | list,
      arrival | map(attribute='id') | list, ignored | map(attribute='id') | sort, retired | map(attribute='id') | sort,
      settings.deleted_when, settings.checks, settings.within, settings.strategy == 'ledger',
      rules.partition and rules.partition.signature], sort_keys=true))) %}
  {{ return(rules) }}
{% endmacro %}


{# The columns that a setting names, in any letter case, quoted or not. #}
{% macro _find_columns(name, setting, typed_names, columns) %}
  {% set found = [] %}
  {% for typed in typed_names %}
    {% set spellings = [typed | lower, typed[1:-1] | lower if typed[0] in '"`\'' and typed[0] == typed[-1] else none] %}
    {% do found.append(columns | selectattr('id', 'in', spellings) | first
        or sink_dedup._fail(name, 'unknown_column', [setting, typed, columns | join(', ', 'name')])) %}
  {% endfor %}
  {{ return(found | unique(attribute='id') | list) }}
{% endmacro %}


{# Splits one term of an order into its expression, its direction and where its NULLs go. #}
{% macro _order_term(term) %}
  {% set match = modules.re.fullmatch('(?is)(.*?)(?:\\s+(asc|desc)(?:ending)?)?(?:\\s+nulls\\s+(first|last))?', term) %}
  {{ return({'expression': match.group(1), 'direction': (match.group(2) or 'asc') | lower, 'nulls': (match.group(3) or 'last') | lower}) }}
{% endmacro %}


{# The timestamp that `within` measures. #}
{% macro _window_clock(name, order, key) %}
  {% if not order or order[0].direction != 'asc' or order[0].column.kind not in ('instant', 'timestamp') %}
    {% do sink_dedup._fail(name, 'needs', ['within', 'an ascending timestamp first in order_by']) %}
  {% elif order[0].column in key %}
    {% do sink_dedup._fail(name, 'key_not_content', [order[0].column.name, 'the timestamp that within measures']) %}
  {% endif %}
  {{ return(order[0].column) }}
{% endmacro %}


{# The prefix of our own columns and aliases, `h` in the SQL: one that no column of the user's starts with. #}
{% macro _helper_prefix(columns, prefix='_dedup_') %}
  {{ return(sink_dedup._helper_prefix(columns, prefix ~ 'x') if ' ' ~ prefix in ' ' ~ columns | join(' ', 'id') else prefix) }}
{% endmacro %}
