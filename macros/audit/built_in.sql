{# Each key is published once and is not NULL. Rows that were not ranked had no rival, so only the ranked ones can fail. #}
{% macro _key_audit(run) %}
  {% set query %}
    select {{ run.identity | join(', ', 'quoted') }} from {{ run.work.ranked }} where {{ run.h }}fate = 'published'
    qualify {{ run.null_key }} or count(*) over (partition by {{ run.identity | join(', ', 'grouped') }}) > 1
  {% endset %}
  {{ return({'title': 'The audit of the key', 'query': query}) }}
{% endmacro %}


{# The audits of max_lost and max_quarantined, where they apply. #}
{% macro _volume_audits(run) %}
  {% set audits = [] %}
  {% if run.mode == 'rebuild' and not run.trial and not sink_dedup._flag(run.name, 'dedup_allow_loss', var('dedup_allow_loss', false)) %}
    {% do audits.extend(sink_dedup._loss_audits(run)) if run.present %}
  {% endif %}
  {% if run.max_quarantined and run.counts.newly_invalid and not run.trial %}
    {% do audits.append(sink_dedup._quarantine_audit(run)) %}
  {% endif %}
  {{ return(audits) }}
{% endmacro %}


{# No more rows are new to quarantine than max_quarantined allows. #}
{% macro _quarantine_audit(run) %}
  {% set counts = run.counts %}
  {# A slice may lose old rows as it gains new ones, so its stored count can hide rows that plainly are new. #}
  {% set changed = 0 if run.mode == 'rebuild' else counts.inserted + counts.updated + counts.deleted %}
  {% set new_rows = [counts.rows_read - counts.seen, changed + counts.newly_invalid] | max %}
  {{ return({
      'title': 'max_quarantined (' ~ run.max_quarantined.text ~ ')',
      'query': 'select {0}reasons as {1}, {2} from {3} where {0}new'.format(
          run.h, sink_dedup._added_column(run, 'dedup_reasons'), run.names, run.work.invalid),
      'error_if': '> ' ~ sink_dedup._allowance(run.max_quarantined, new_rows),
      'remedy': 'Mend the rows or the checks, or raise max_quarantined for one run.'}) }}
{% endmacro %}


{# SQL for the rows that a limit allows out of a total. #}
{% macro _allowance(limit, total) %}
  {{ return(limit.rows if 'rows' in limit else '(' ~ total ~ ') * ' ~ limit.percent ~ ' / 100') }}
{% endmacro %}
