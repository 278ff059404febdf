{# The profile as text for a terminal. #}
{% macro _profile_report(run, facts) %}
  {% set lines = ['Profile of ' ~ run.relation ~ ' by ' ~ (run.key | join(', ', 'name') if run.unique_key else 'whole content'), ''] %}
  {% for label, count in [
      ('rows', facts.all_rows),
      ('distinct keys', facts.all_rows - facts.null_keys - facts.exact - facts.differing),
      ('exact duplicates', facts.exact),
      ('same key, other content', facts.differing),
      ('  of which tie on order_by', facts.conflicts),
      ('NULL keys', facts.null_keys)] %}
    {% do lines.append('  {0:<28}{1:>13,}{2:>8.1%}'.format(label, count, count / (facts.all_rows or 1))) %}
  {% endfor %}

  {% set bands = sink_dedup._lateness_bands() %}
  {% set late = facts['late_' ~ bands | length] %}
  {% if late %}
    {% do lines.extend(['', 'How long after its key was first seen each repeat arrived, by ' ~ run.arrival[0].name]) %}
    {% for label, seconds in bands %}
      {% set count = facts['late_' ~ loop.index] - facts.get('late_' ~ loop.index0, 0) %}
      {% do lines.append('  {0:<28}{1:>13,}  {2}'.format(label, count, '#' * (30 * count / late) | round(method='ceil') | int).rstrip()) %}
    {% endfor %}
    {% do lines.append('  A 10-minute window upstream would miss {0:,} of {1:,}.'.format(late - facts.late_2, late)) %}
  {% elif not run.slicing.grid %}
    {% do lines.extend(['', 'No load time was found. Pass arrived_at to see how late the repeats come.']) %}
  {% endif %}

  {% for applies, warning in [
      (facts.null_keys, '{null_keys:,} rows have no key, and would go to quarantine.'),
      (facts.spellings, '{spellings:,} keys have several spellings that differ only in case or space. Select the key through sink_dedup.normalize_key.'),
      (facts.key_times and facts.differing and not facts.precise_times,
          'The key holds a timestamp rounded to the second or coarser, and {differing:,} rows share a key but not their content. They may be distinct events: add a column to the key.'),
      (facts.twins and facts.has_rest,
          '{twins:,} contents appear under more than one key. If the key is minted on each send, it hides duplicates: key on the content with sink_dedup.fingerprint.'),
      (facts.conflicts, '{conflicts:,} rows differ from another of their key, and order_by cannot say which is newer. Add a column to order_by, or to ignore.'),
  ] if applies %}
    {% do lines.extend(['', 'Warnings'] * loop.first + [('- ' ~ warning.format(**facts)) | wordwrap(96) | indent(2) | indent(2, first=true)]) %}
  {% endfor %}

  {% set dedup = {} %}
  {% for setting, value in [('order_by', run.order_by | join(', ')), ('arrived_at', run.arrival | join('', 'name')),
      ('ignore', run.ignored | map(attribute='name') | list)] if value %}
    {% do dedup.update({setting: value}) %}
  {% endfor %}
  {% set key = run.key | map(attribute='name') | list %}
  {% do lines.extend(['', 'Settings to paste. Any that you did not pass are guessed from column names, so check them.',
      '  {' ~ '{ config(', "      materialized='deduplicated',"]
      + (['      unique_key={0!r},'.format(key if key | length > 1 else key[0])] if run.unique_key else [])
      + ['      meta=' ~ {'dedup': dedup}, '  ) }' ~ '}']) %}
  {{ return(lines | join('\n')) }}
{% endmacro %}
