{# Finds the slices whose fingerprint differs from the stored one, and those that have left the input. #}
{% macro _survey(run) %}
  {% set slicing = run.slicing %}
  {% set sweep = run.started_at // 86400000000 != run.swept_at // 86400000000 %}
  {% set parts, first = sink_dedup._survey_parts(run, sweep) if run.lookback or run.head.has_undated else ([(none, slicing.hash)], 0) %}
  {% set query %}
    select
      string_agg(cast(found.number as string), ',') as changed,
      string_agg(if(found.number is null, cast(known.number as string), null), ',') as vanished,
      count(found.number + known.number) as rereads
    from (
      {% for spans, hash in parts %}
        select {{ slicing.number }} as number, count(*) as row_count, {{ run.dialect.hash_sum.format(hash) }} as detail
        from {{ sink_dedup._input_rows(run, run.input, spans) }}
        group by 1 {{ 'union all' if not loop.last }}
      {% endfor %}
    ) as found
    full join (
      select * from {{ run.tables.state }} where kind = 'slice' and (number < 0 or number >= {{ first }})
    ) as known on found.number = known.number
    where found.number is null or found.row_count != coalesce(known.row_count, 0) or found.detail != known.detail
  {% endset %}
  {% set changed, vanished, rereads = sink_dedup._send(run, query)[0] %}
  {% do run.update(
      changed_slices=changed and sink_dedup._spans(changed, 32) or [],
      vanished_slices=vanished and sink_dedup._spans(vanished, 250) or [],
      rereads=rereads, swept_at=run.started_at if sweep else run.swept_at) %}
{% endmacro %}


{# The runs of slices to survey, each with what to hash there, and the first slice among them. A sweep counts the rows before lookback. #}
{% macro _survey_parts(run, sweep) %}
  {% set slicing = run.slicing %}
  {% set hashes_content = slicing.hash == slicing.content_hash %}
  {% set first = sink_dedup._first_slice(run) if run.lookback and (hashes_content or not sweep) else 0 %}
  {% set recent = [[first, slicing.grid.last]] if slicing.grid else none %}

  {# Rows with no arrival time all hash alike, so their slice is told apart by content. #}
  {% if run.head.has_undated and not hashes_content %}
    {% set parts = [(recent, slicing.hash), ([[-1, -1]], slicing.content_hash)] %}
  {% else %}
    {% set parts = [([[-1, -1]] + recent if first else none, slicing.hash)] %}
  {% endif %}
  {% if first and sweep %}
    {% do parts.append(([[0, first - 1]], 'cast(null as int64)')) %}
  {% endif %}
  {{ return((parts, 0 if sweep else first)) }}
{% endmacro %}
