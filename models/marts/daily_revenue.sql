{{ config(
    materialized='incremental',
    unique_key='sale_date',
    post_hook='delete from {{ this }} where transactions = 0'
) }}

{% set transactions = ref('transactions') %}
{% set since = 'select max(as_of) from ' ~ this if is_incremental() else none %}
{% set changed = sink_dedup.changed_partitions(transactions, since) %}

{# BigQuery prunes on literals only, so the earliest changed day is fetched first, with the run that it is true of. #}
{% set first_day, as_of = run_query(
    'select (select min(partition_start) from (' ~ changed ~ ')) as first_day, max(started_at) as as_of from '
    ~ sink_dedup.runs(transactions) ~ " where status = 'published'"
)[0] if is_incremental() else (none, none) %}

with sales as (
    select
        {{ sink_dedup._utc_date('event_timestamp') }} as sale_date,
        price
    from {{ transactions }}
    {% if is_incremental() %}
        where event_timestamp >= '{{ first_day or "9999-12-31" }} 00:00:00+00'
    {% endif %}
),

days as (
    {% if is_incremental() %}
        -- A day that has lost its last sale comes out as zero, and the post-hook deletes it.
        select
            partition_start as sale_date,
            cast('{{ as_of }}' as {{ sink_dedup._dialect().instant }}) as as_of
        from ({{ changed }}) as changed
        where partition_start >= '{{ first_day or "9999-12-31" }}'
    {% else %}
        select
            sales.sale_date,
            max(runs.started_at) as as_of
        from (select distinct sale_date from sales) as sales
        cross join {{ sink_dedup.runs(transactions) }} as runs
        where runs.status = 'published'
        group by sales.sale_date
    {% endif %}
)

select
    days.sale_date,
    days.as_of,
    count(sales.sale_date) as transactions,
    sum(sales.price) as revenue
from days
left join sales on days.sale_date = sales.sale_date
group by days.sale_date, days.as_of
