{# The gate: runs the built-in audits and the model's own tests on the table as it would be, and rejects the run if any fails. #}
{% macro _audit(run) %}
  {% if config.get('contract').enforced %}
    {% do get_assert_columns_equivalent('select {names} from {decided}'.format_map(run)) %}
  {% endif %}
  {% do sink_dedup._stage_build(run) if run.builds %}
  {% set audits = [sink_dedup._key_audit(run)] + sink_dedup._test_audits(run) %}
  {% do audits.extend(sink_dedup._volume_audits(run)) if run.mode == 'rebuild' or run.max_quarantined %}

  {% set findings = [] %}
  {% set verdicts = dict.fromkeys(run.tests, false) %}
  {% for index, failures, should_warn, should_error in sink_dedup._send(run, sink_dedup._audits_query(audits)) %}
    {% set audit = audits[index | int] %}
    {% set fails = should_error and audit.severity != 'warn' %}
    {% if fails or should_warn %}
      {% do findings.append(dict(audit, failures=failures, fails=fails)) %}
    {% elif audit.signature %}
      {% do verdicts.update({audit.signature: failures == '0' and audit.fail_calc == 'count(*)'}) %}
    {% endif %}
  {% endfor %}
  {% do sink_dedup._reject_or_warn(run, findings) if findings or run.counts.conflicts %}
  {% do run.update(verdicts=verdicts) %}
{% endmacro %}


{# One query that judges every audit as dbt judges a test. #}
{% macro _audits_query(audits) %}
  {% for audit in audits %}
    select {{ loop.index0 }} as audit, cast(failures as string) as failures, should_warn, should_error
    from ({{ get_test_sql(audit.query ~ '\n', audit.fail_calc or 'count(*)', audit.warn_if or '< 0', audit.error_if or '!= 0', audit.get('limit')) }})
    {{ 'union all' if not loop.last }}
  {% endfor %}
{% endmacro %}


{# Rejects the run if a finding is a failure. Otherwise warns of the findings and the conflicts. #}
{% macro _reject_or_warn(run, findings) %}
  {% set failed = findings if flags.WARN_ERROR else findings | selectattr('fails') | list %}
  {% if failed %}
    {% do sink_dedup._reject(run, failed) %}
  {% endif %}
  {% for audit in findings %}
    {% do exceptions.warn('sink_dedup: {0}: {title} warns, with {failures} failures.'.format(run.name, **audit)) %}
  {% endfor %}
  {% if run.counts.conflicts %}
    {% do exceptions.warn('sink_dedup: {name}: {counts[conflicts]} conflicts: rows tie on order_by but differ in content, so content chose '
        'the winner. Add a column to order_by, or list the columns that do not matter under ignore.'.format_map(run)) %}
  {% endif %}
{% endmacro %}


{# Queues the table that a build would publish, after the refusals that apply to builds alone. #}
{% macro _stage_build(run) %}
  {% if run.strategy == 'ledger' and run.counts.leaving %}
    {% do sink_dedup._fail(run.name, 'ledger_duplicates', [run.counts.leaving]) %}
  {% endif %}
  {% do adapter.dispatch('stage_table', 'sink_dedup')(run, sink_dedup._built_rows(run, 'published')) %}
{% endmacro %}
