{% set fields = [
    'transaction_id', 'product', 'price', 'location', 'store', 'zipcode', 'city', 'promotion', 'event_timestamp'
] %}

with messages as (
    select
        message_id,
        publish_time,
        {{ sink_dedup._payload('data') }} as data,
        {{ sink_dedup._payload('attributes') }} as attributes
    from {{ sink_dedup._raw('transactions') }}
),

fields as (
    select
        {% for field in fields %}
            {{ sink_dedup.clean_text(sink_dedup._json_text('data', field)) }} as {{ field }},
        {% endfor %}
        {{ sink_dedup._json_text('attributes', 'event_type') }} as event_type,
        message_id,
        publish_time,
        data
    from messages
)

select
    transaction_id,
    product,
    {{ sink_dedup._parse('price', 'money') }} as price,
    location,
    store,
    zipcode,
    city,
    promotion,
    {{ sink_dedup._parse('event_timestamp', 'instant') }} as event_timestamp,
    coalesce(event_type = 'void', false) as is_void,
    message_id,
    publish_time,
    data as raw_payload
from fields
