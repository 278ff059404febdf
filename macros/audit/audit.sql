{# The gate: runs the built-in audits and the model's own tests on the table as it would be, and rejects the run if any fails. #}
{% macro _audit(run) %}
  {% set counts = run.counts %}
  {% if config.get('contract').enforced %}
    {% do get_assert_columns_equivalent('select ' ~ run.names ~ ' from ' ~ run.work.decided) %}
  {% endif %}
  {% if run.mode != 'incremental' %}
    {% do sink_dedup._stage_build(run) %}
  {% endif %}
  {% set audits = [sink_dedup._key_audit(run)] + sink_dedup._test_audits(run) %}
  {% if run.mode == 'rebuild' and not run.trial and not sink_dedup._flag(run.name, 'dedup_allow_loss', var('dedup_allow_loss', false)) %}
    {% do audits.extend(sink_dedup._loss_audits(run)) %}
  {% endif %}
  {% if run.max_quarantined and counts.newly_invalid and not run.trial %}
    {% do audits.append(sink_dedup._quarantine_audit(run)) %}
  {% endif %}

  {% set query %}
    {% for audit in audits %}
      select {{ loop.index0 }} as audit, cast(failures as string) as failures, should_warn, should_error
      from ({{ get_test_sql(audit.query ~ '\n', audit.fail_calc or 'count(*)', audit.warn_if or '< 0', audit.error_if or '!= 0', audit.get('limit')) }})
      {{ 'union all' if not loop.last }}
    {% endfor %}
  {% endset %}
  {% set failed, warnings = [], [] %}
  {% set verdicts = dict.fromkeys(run.tests, false) %}
  {% for index, failures, should_warn, should_error in sink_dedup._send(run, query) %}
    {% set audit = dict(audits[index | int], failures=failures) %}
    {% if (should_error and audit.severity != 'warn') or (should_warn and flags.WARN_ERROR) %}
      {% do failed.append(audit) %}
    {% elif should_warn %}
      {% do warnings.append(audit.title ~ ' warns, with ' ~ failures ~ ' failures.') %}
    {% elif audit.signature %}
      {% do verdicts.update({audit.signature: failures == '0' and audit.fail_calc == 'count(*)'}) %}
    {% endif %}
  {% endfor %}
  {% if failed %}
    {% do sink_dedup._reject(run, failed) %}
  {% endif %}
  {% if counts.conflicts %}
    {% do warnings.append(counts.conflicts ~ ' conflicts: rows tie on order_by but differ in content, so content chose the winner. '
        ~ 'Add a column to order_by, or list the columns that do not matter under ignore.') %}
  {% endif %}
  {% for warning in warnings %}
    {% do exceptions.warn('sink_dedup: ' ~ run.name ~ ': ' ~ warning) %}
  {% endfor %}
  {% do run.update(verdicts=verdicts) %}
{% endmacro %}


{# Queues the table that a build would publish, after the refusals that apply to builds alone. #}
{% macro _stage_build(run) %}
  {% if run.strategy == 'ledger' and run.counts.leaving %}
    {% do sink_dedup._fail(run.name, 'ledger_duplicates', [run.counts.leaving]) %}
  {% endif %}
  {% do sink_dedup._work(run, 'candidate', adapter.dispatch('stage_table', 'sink_dedup')(run, sink_dedup._built_rows(run, 'published')), 'view') %}
{% endmacro %}
