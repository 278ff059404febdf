{# The node that ref() would find. #}
{% macro _find_node(name, package=none, version=none) %}
  {% set found = [] %}
  {% for node in graph.nodes.values() if node['name'] == name and node.resource_type in ('model', 'seed', 'snapshot')
      and (not package or node.package_name == package)
      and node.get('version') | string == (version if version is not none else node.get('latest_version')) | string %}
    {% do found.append(node) %}
  {% endfor %}
  {{ return(found | selectattr('package_name', 'eq', model.package_name) | first or found | first or none) }}
{% endmacro %}


{# A node's relation, or under --defer the other environment's when this one has not built it. #}
{% macro _node_relation(node) %}
  {% set relation = api.Relation.create(database=node.database, schema=node.schema, identifier=node.alias or node.identifier) %}
  {% set deferred = node.get('defer_relation') %}
  {% if deferred and invocation_args_dict.get('defer') and not load_cached_relation(relation) %}
    {{ return(api.Relation.create(database=deferred.database, schema=deferred.schema, identifier=deferred.alias)) }}
  {% endif %}
  {{ return(relation) }}
{% endmacro %}


{# The deduplicated model that builds a relation, or none. #}
{% macro _deduplicated_node(relation) %}
  {% for node in graph.nodes.values() if node['resource_type'] == 'model' and node.config.materialized == 'deduplicated' %}
    {% for place in [node, node.get('defer_relation')] if place
        and [place.database, place.schema, place.alias] | join('.') | lower == [relation.database, relation.schema, relation.identifier] | join('.') | lower %}
      {{ return(node) }}
    {% endfor %}
  {% endfor %}
  {{ return(none) }}
{% endmacro %}
