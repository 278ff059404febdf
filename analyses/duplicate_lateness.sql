{{ config(enabled=target.profile_name == 'sink_dedup') }}

with repeats as (
    select
        publish_time,
        min(publish_time) over (partition by transaction_id) as first_seen
    from {{ ref('stg_transactions') }}
    where transaction_id is not null
    qualify row_number() over (partition by transaction_id order by publish_time) > 1
),

delays as (
    select
        {{ dbt.datediff('first_seen', 'publish_time', 'second') }} as seconds
    from repeats
)

select
    case
        when seconds <= 600 then 'up to 10 minutes'
        when seconds <= 86400 then 'up to 1 day'
        else 'later'
    end as lateness,
    count(*) as repeats
from delays
group by lateness
