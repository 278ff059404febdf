{{ config(enabled=target.profile_name == 'sink_dedup') }}

with repeats as (
    select
        publish_time,
        min(publish_time) over (partition by transaction_id) as first_seen
    from {{ ref('stg_transactions') }}
    where transaction_id is not null
    qualify row_number() over (partition by transaction_id order by publish_time) > 1
)

select
    case
        when publish_time <= first_seen + interval 10 minute then 'up to 10 minutes'
        when publish_time <= first_seen + interval 24 hour then 'up to 1 day'
        else 'later'
    end as lateness,
    count(*) as deliveries
from repeats
group by lateness
