select
    store,
    count(*) as transactions,
    sum(price) as revenue
from {{ sink_dedup.live(ref('transactions')) }}
group by store
