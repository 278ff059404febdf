{# Months, years and integer ranges, whose buckets are not a fixed number of microseconds. #}

{# SQL for the number of a row's bucket, for a value that the grid covers. #}
{% macro _coarse_bucket(dialect, grid) %}
  {% if grid.unit == 'range' %}
    {{ return(dialect.divide.format('cast(' ~ grid.column.quoted ~ ' as int64) - (' ~ grid.start ~ ')', grid.interval)) }}
  {% endif %}
  {{ return(('(extract(year from {0}) - 1960) * 12 + extract(month from {0}) - 1' if grid.unit == 'month'
      else 'extract(year from {0}) - 1960').format(dialect.utc.format(grid.column.quoted))) }}
{% endmacro %}


{# The number of the month or year that holds a datetime. #}
{% macro _coarse_bucket_at(grid, moment) %}
  {{ return((moment.year - 1960) * 12 + moment.month - 1 if grid.unit == 'month' else moment.year - 1960) }}
{% endmacro %}


{# The start of a month, a year or a range. #}
{% macro _coarse_bucket_start(grid, number) %}
  {% if grid.unit == 'range' %}
    {{ return([grid.start + number * grid.interval, grid.end] | min) }}
  {% endif %}
  {% set months = number * (1 if grid.unit == 'month' else 12) %}
  {{ return(modules.datetime.datetime(1960 + months // 12, 1 + months % 12, 1)) }}
{% endmacro %}
