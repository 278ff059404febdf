{{ config(enabled=target.profile_name == 'sink_dedup') }}

{% for name in ['transactions', 'customers', 'payments', 'vehicle_passes'] %}
    select
        '{{ name }}' as model,
        sum(rows_read - reread) as delivered,
        sum(inserted + updated) as published,
        sum(duplicates) as duplicates,
        sum(deleted) as deletes,
        sum(quarantined) as quarantined
    from {{ sink_dedup.runs(ref(name)) }}
    where status = 'published'
    {% if not loop.last %}union all{% endif %}
{% endfor %}
