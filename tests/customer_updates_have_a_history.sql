{{ config(severity='warn') }}

-- A key that is minted for each event makes every update look like a new customer, and nothing is deduplicated.
-- A few updates lose their history as the input expires, so this warns only when most have none.
with histories as (
    select
        customer_id,
        max(op = 'u') as was_updated,
        max(op in ('r', 'c')) or count(distinct log_position) > 1 as has_history
    from {{ ref('stg_customer_changes') }}
    where customer_id is not null
    group by customer_id
)

select customer_id
from histories
where was_updated
qualify not has_history and avg(if(has_history, 0, 1)) over () > 0.5
