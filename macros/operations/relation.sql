{# The existing relation that a person means by a model's name, ref(), source(), or [database.]schema.table. #}
{% macro _resolve_relation(operation, typed) %}
  {% if not typed %}
    {% do sink_dedup._fail(operation, 'missing_argument', [operation, "a relation: a model's name, or schema.table"]) %}
  {% endif %}
  {% set text = typed | string | trim('{} \n') %}
  {% set is_call = modules.re.match('(ref|source)\\s*\\(', text) %}
  {% set parts = modules.re.findall('[\'"]([^\'"]+)[\'"]', text) if is_call
      else modules.re.findall('"[^"]+"|[^."]+', text | replace('`', '')) | map('trim', '" ') | list %}
  {% set wanted = parts | map('lower') | list %}

  {% set candidates = [] %}
  {% for node in graph.nodes.values() if node['name'] | lower == wanted[-1] and node.resource_type in ('model', 'seed', 'snapshot')
      and wanted[:-1] in ([], [node.package_name | lower]) and node.get('version') == node.get('latest_version') %}
    {% do candidates.append(sink_dedup._node_relation(node)) %}
  {% endfor %}
  {% for node in graph.sources.values() if wanted == [node.source_name | lower, node.name | lower] or (wanted == [node.name | lower] and not candidates) %}
    {% do candidates.append(sink_dedup._node_relation(node)) %}
  {% endfor %}
  {% if not is_call and parts | length in (1, 2, 3) and (parts | length > 1 or not candidates) %}
    {% set path = [target.database, target.schema][:3 - parts | length] + parts %}
    {% do candidates.append(api.Relation.create(database=path[0], schema=path[1], identifier=path[2])) %}
  {% endif %}

  {% set found = {} %}
  {% for candidate in candidates %}
    {% for existing in list_relations_without_caching(candidate) if existing.name | lower == candidate.name | lower %}
      {% set relation = api.Relation.create(database=existing.database, schema=existing.schema, identifier=existing.name, type=existing.type) %}
      {% do found.update({relation | string: relation}) %}
    {% endfor %}
  {% endfor %}
  {% if found | length != 1 %}
    {% do sink_dedup._fail(operation, 'ambiguous_relation' if found else 'unknown_relation', [text, found | join(' or ')]) %}
  {% endif %}
  {{ return(found.values() | first) }}
{% endmacro %}


{# An operation's settings, refusing those that only a model can use. #}
{% macro _operation_settings(relation, given, usable) %}
  {% set settings = sink_dedup._settings(relation.identifier, given.items()) %}
  {% set defaults = sink_dedup._settings(relation.identifier, []) %}
  {% for key, value in settings.items() if key not in usable and value != defaults[key] %}
    {% do sink_dedup._fail(relation.identifier, 'not_for_operation', [key]) %}
  {% endfor %}
  {{ return(settings) }}
{% endmacro %}
