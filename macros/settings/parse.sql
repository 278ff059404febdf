{# Turns settings as people type them into one form, with defaults. Column names are checked later, by _bind. #}
{% macro _settings(name, given) %}
  {% set settings = {
      'unique_key': [], 'order_by': [], 'arrived_at': none, 'ignore': [], 'deleted_when': none, 'checks': {},
      'max_quarantined': none, 'max_lost': {'rows': 0, 'text': '0'}, 'strategy': 'merge', 'partition_by': none,
      'lookback': none, 'within': none, 'live': false, 'on_schema_change': 'append_new_columns'} %}
  {% set readers = {
      'unique_key': sink_dedup._list, 'order_by': sink_dedup._list, 'ignore': sink_dedup._list,
      'arrived_at': sink_dedup._one_name, 'deleted_when': sink_dedup._predicate, 'checks': sink_dedup._checks,
      'max_quarantined': sink_dedup._limit, 'max_lost': sink_dedup._limit, 'partition_by': sink_dedup._partitioning,
      'lookback': sink_dedup._duration, 'within': sink_dedup._duration, 'live': sink_dedup._flag,
      'strategy': sink_dedup._choice, 'on_schema_change': sink_dedup._choice} %}
  {% set spellings = {'unique_keys': 'unique_key', 'orderby': 'order_by', 'ignored': 'ignore', 'ignores': 'ignore',
      'check': 'checks', 'look_back': 'lookback', 'delete_when': 'deleted_when', 'max_quarantine': 'max_quarantined'} %}

  {% set chosen = {} %}
  {% for typed, value in given %}
    {% set key = typed | string | lower | replace('-', ' ') | trim | replace(' ', '_') %}
    {% set key = spellings.get(key, key) %}
    {% if key not in settings %}
      {% do sink_dedup._fail(name, 'unknown_setting', [typed, settings | join(', ')]) %}
    {% elif value not in (none, '', [], {}) %}
      {% set parsed = readers[key](name, key, value) %}
      {% if chosen.setdefault(key, parsed) != parsed %}
        {% do sink_dedup._fail(name, 'repeated_setting', [key]) %}
      {% endif %}
    {% endif %}
  {% endfor %}
  {% do settings.update(chosen, name=name) %}
  {% if settings.deleted_when or settings.within or settings.strategy != 'merge' %}
    {% do sink_dedup._refuse_contradictions(settings) %}
  {% endif %}
  {{ return(settings) }}
{% endmacro %}


{# Refuses settings that cannot hold together. #}
{% macro _refuse_contradictions(settings) %}
  {% set ledger = settings.strategy == 'ledger' %}
  {% for broken, problem, details in [
      (settings.deleted_when and not settings.unique_key, 'needs', ['deleted_when', 'unique_key']),
      (settings.deleted_when and not settings.order_by, 'needs', ['deleted_when', 'order_by']),
      (settings.strategy == 'partitions' and not settings.partition_by, 'needs', ['strategy: partitions', 'partition_by']),
      (settings.within and settings.deleted_when, 'excludes', ['within', 'deleted_when']),
      (ledger and settings.within, 'excludes', ['within', 'strategy: ledger']),
      (ledger and settings.deleted_when, 'excludes', ['deleted_when', 'strategy: ledger']),
      (settings.strategy == 'rebuild' and settings.lookback, 'excludes', ['lookback', 'strategy: rebuild']),
  ] if broken %}
    {% do sink_dedup._fail(settings.name, problem, details) %}
  {% endfor %}
{% endmacro %}
