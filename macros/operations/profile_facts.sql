{# Measures a relation's duplicates. Content is compared by its 64-bit hash. #}
{% macro _profile_facts(run) %}
  {% set h, dialect = run.h, run.dialect %}
  {% set rest = run.content | reject('in', run.key) | list %}
  {% set times = run.key | selectattr('kind', 'in', ('instant', 'timestamp')) | list %}
  {% set loose_key = [] %}
  {% for column in run.key %}
    {% do loose_key.append(sink_dedup._loose_text(run, column.quoted) if column.kind == 'text' else column.quoted) %}
  {% endfor %}
  {% set query %}
    select
      {{ run.null_key }} as no_key,
      {{ run.key_hash }} as key_hash,
      {{ dialect.hash.format(loose_key | join(', ')) }} as loose_hash,
      {{ dialect.hash.format(rest | join(', ', 'quoted') or '0') }} as body_hash,
      {{ dialect.hash.format(run.order_columns | join(', ', 'quoted') if run.order_by else '0') }} as version_hash,
      {{ dialect.micros.format(run.arrival[0].quoted) if run.slicing.grid else 'cast(null as int64)' }} as arrived,
      {% for column in times %} mod({{ dialect.micros.format(column.quoted) }}, 1000000) != 0 or {% endfor %} false as is_precise
    from {{ sink_dedup._whole_table(run.relation) }}
  {% endset %}
  {% set rows = sink_dedup._work(run, 'profiled', query) %}
  {% set keyed = rows ~ ' where not no_key' %}
  {% set repeated = sink_dedup._work(run, 'repeated',
      'select * from {0} and key_hash in (select key_hash from {0} group by 1 having count(*) > 1)'.format(keyed)) %}

  {% set query %}
    select *
    from (
      select count(*) as all_rows, count(if(no_key, 1, null)) as null_keys, count(if(is_precise, 1, null)) as precise_times from {{ rows }}
    ) cross join (
      select
        coalesce(sum(copies - 1), 0) as exact,
        count(*) - count(distinct key_hash) as differing,
        count(*) - count(distinct {{ dialect.hash.format('key_hash, version_hash') }}) as conflicts
      from (
        select key_hash, min(version_hash) as version_hash, count(*) as copies
        from {{ repeated }} group by key_hash, body_hash
      )
    )
    {% for name, shared in [('spellings', 'loose_hash'), ('twins', 'body_hash')] %}
      cross join (
        select count(*) as {{ name }} from (select {{ shared }} from {{ keyed }} group by 1 having min(key_hash) != max(key_hash))
      )
    {% endfor %}
    cross join (
      select
        {% for label, seconds in sink_dedup._lateness_bands() %}
          count(if({{ 'late <= ' ~ seconds * 1000000 if seconds else 'late is not null' }}, 1, null)) as late_{{ loop.index }}{{ ',' if not loop.last }}
        {% endfor %}
      from (
        select arrived - min(arrived) over (partition by key_hash) as late from {{ repeated }} where arrived is not null
        qualify row_number() over (partition by key_hash order by arrived) > 1
      )
    )
  {% endset %}
  {% set facts = {'has_rest': rest | length > 0, 'key_times': times} %}
  {% for name, value in sink_dedup._send(run, query)[0].items() %}
    {% do facts.update({name: value | int}) %}
  {% endfor %}
  {{ return(facts) }}
{% endmacro %}


{# SQL for text without its letter case and its spaces. #}
{% macro _loose_text(run, expr) %}
  {{ return('lower(' ~ run.dialect.strip.format(expr, '[\\p{Z}\\p{C}]') ~ ')') }}
{% endmacro %}


{# The bands of the lateness histogram, each with its upper bound in seconds. #}
{% macro _lateness_bands() %}
  {{ return([('up to 1 minute', 60), ('up to 10 minutes', 600), ('up to 1 hour', 3600), ('up to 1 day', 86400),
      ('up to 7 days', 604800), ('over 7 days', none)]) }}
{% endmacro %}
