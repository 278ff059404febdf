{# A filter on runs of buckets, each [first, last]. Its bounds are literals, because only those prune. #}
{% macro _in_buckets(grid, spans) %}
  {% set column = grid.column %}
  {% set literal = {'integer': '{0}', 'date': "{1} '{0:%Y-%m-%d}'", 'instant': "{1} '{0}+00'"}.get(column.kind, "{1} '{0}'") %}
  {% set tests = [] %}
  {% for first, last in spans %}
    {% set low = literal.format(sink_dedup._bucket_start(grid, [first, 0] | max), column.type) %}
    {% set high = literal.format(sink_dedup._bucket_start(grid, (grid.last if first < 0 else last) + 1), column.type) %}
    {% do tests.append(('{0} is null or {0} < {1} or {0} >= {2}' if first < 0 else '({0} >= {1} and {0} < {2})').format(column.quoted, low, high)) %}
  {% endfor %}
  {{ return('(' ~ (tests | join(' or ') or 'false') ~ ')') }}
{% endmacro %}


{# Joins comma-separated bucket numbers into runs. Past `most` runs the narrowest gaps close, to keep the SQL short. #}
{% macro _spans(numbers_text, most) %}
  {% set numbers = (numbers_text or '').split(',') | select | map('int') | sort %}
  {% set ordinary = numbers | select('ge', 0) | list %}
  {% set gaps = [] %}
  {% for before, after in zip(ordinary, ordinary[1:]) if after - before > 1 %}
    {% do gaps.append((before - after, before, after)) %}
  {% endfor %}
  {% set edges = ordinary[:1] + ordinary[-1:] %}
  {% for gap in (gaps | sort)[:most - 1] %}
    {% do edges.extend(gap[1:]) %}
  {% endfor %}
  {{ return([[-1, -1]] * (-1 in numbers) + edges | sort | batch(2) | list) }}
{% endmacro %}


{# A query for the comma-separated numbers of the buckets that hold some rows. #}
{% macro _bucket_list(dialect, grid, rows) %}
  select string_agg(cast(bucket as string), ',') as buckets
  from (select distinct {{ sink_dedup._bucket(dialect, grid) }} as bucket from {{ rows }})
{% endmacro %}


{# Filters that together cover some partitions, each within the 4,000 that one BigQuery statement may modify. #}
{% macro _partition_filters(grid, numbers_text) %}
  {% set size = 3998 %}
  {% set spans = sink_dedup._spans(numbers_text, 250) %}
  {% set origin = spans | map('first') | select('ge', 0) | first | default(0) %}
  {% set chunks = {} %}
  {% for first, last in spans %}
    {% for chunk in range([first - origin, 0] | max // size, [last - origin, 0] | max // size + 1) %}
      {% set start = origin + chunk * size %}
      {% do chunks.setdefault(chunk, []).append([first, last] if first < 0 else [[first, start] | max, [last, start + size - 1] | min]) %}
    {% endfor %}
  {% endfor %}
  {% set filters = [] %}
  {% for chunk in chunks.values() %}
    {% do filters.append(sink_dedup._in_buckets(grid, chunk)) %}
  {% endfor %}
  {{ return(filters) }}
{% endmacro %}
