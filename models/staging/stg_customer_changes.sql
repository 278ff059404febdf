with events as (
    select
        loaded_at,
        {{ sink_dedup._payload('event') }} as event
    from {{ sink_dedup._raw('customer_changes') }}
),

fields as (
    select
        -- A delete has no `after`.
        coalesce(
            {{ sink_dedup._json_text('event', 'after.id') }},
            {{ sink_dedup._json_text('event', 'before.id') }}
        ) as id,
        {{ sink_dedup._json_text('event', 'after.name') }} as customer_name,
        {{ sink_dedup._json_text('event', 'after.email') }} as email,
        {{ sink_dedup._json_text('event', 'op') }} as op,
        {{ sink_dedup._json_text('event', 'source.file') }} as log_file,
        {{ sink_dedup._json_text('event', 'source.pos') }} as log_position,
        {{ sink_dedup._json_text('event', 'source.row') }} as log_row,
        loaded_at,
        event
    from events
)

select
    {{ sink_dedup._parse('id', 'integer') }} as customer_id,
    {{ sink_dedup.clean_text('customer_name') }} as customer_name,
    {{ sink_dedup.normalize_key('email') }} as email,
    op,
    log_file,
    {{ sink_dedup._parse('log_position', 'integer') }} as log_position,
    {{ sink_dedup._parse('log_row', 'integer') }} as log_row,
    loaded_at,
    event as raw_payload
from fields
