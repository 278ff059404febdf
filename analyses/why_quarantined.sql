{{ config(enabled=target.profile_name == 'sink_dedup') }}

{% for name, label in [
    ('transactions', 'message_id'), ('customers', 'customer_name'),
    ('payments', 'event_id'), ('vehicle_passes', 'plate'),
] %}
    select
        '{{ name }}' as model,
        {{ label }} as which_row,
        dedup_reasons
    from {{ sink_dedup.quarantine(ref(name)) }}
    {% if not loop.last %}union all{% endif %}
{% endfor %}
