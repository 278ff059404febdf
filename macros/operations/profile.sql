{% macro profile(relation=none, unique_key=none, order_by=none, arrived_at=none, ignore=none) %}
  {% set relation = sink_dedup._resolve_relation('profile', relation) %}
  {% set settings = sink_dedup._operation_settings(
      relation, dict(kwargs, unique_key=unique_key, order_by=order_by, arrived_at=arrived_at, ignore=ignore),
      ['unique_key', 'order_by', 'arrived_at', 'ignore']) %}
  {% set columns = sink_dedup._columns(relation) %}
  {% set run = dict(sink_dedup._session(settings.name, relation), **sink_dedup._bind(sink_dedup._guess_settings(settings, columns), columns, columns)) %}

  {% set facts = sink_dedup._profile_facts(run) %}
  {% do sink_dedup._close(run) %}
  {% do log(sink_dedup._profile_report(run, facts), info=true) %}
{% endmacro %}


{# Fills in the settings that were not given from the names of the columns. #}
{% macro _guess_settings(settings, columns) %}
  {% set key = sink_dedup._find_columns(settings.name, 'unique_key', settings.unique_key, columns) %}
  {% set found = {'arrival': [], 'delivery': [], 'version': [], 'time': []} %}
  {% for column in columns if column not in key %}
    {% set is_time = column.kind in ('instant', 'timestamp', 'date') %}
    {% if column.id == settings.arrived_at | lower
        or (is_time and modules.re.search('(^|_)(load|ingest|arriv|receiv|land|sync|extract|publish_time|inserted)', column.id)) %}
      {% do found.arrival.append(column.name) %}
    {% elif modules.re.search('(message|msg|delivery|batch|load|insert)_?id$|delivery_attempt|kafka_|^_?(airbyte|dlt|fivetran)_.*id$', column.id) %}
      {% do found.delivery.append(column.name) %}
    {% elif column.kind in ('integer', 'instant', 'timestamp', 'date') and modules.re.search('(^|_)(updated|modified|version|seq|sequence|lsn|revision)($|_)', column.id) %}
      {% do found.version.append(column.name) %}
    {% elif is_time %}
      {% do found.time.append(column.name) %}
    {% endif %}
  {% endfor %}
  {% set order = (found.version + found.time)[:1] if key else [] %}
  {{ return(dict(
      settings, arrived_at=settings.arrived_at or found.arrival | first or none,
      ignore=settings.ignore or found.delivery + (found.arrival[1:] if not settings.arrived_at else []),
      order_by=settings.order_by or ([order[0] ~ ' desc'] if order else []))) }}
{% endmacro %}
