-- One row per scored forecast, measure, model and user.
select
    'ndcg_at_10' as measure,
    *
from {{ ref('int_interest_scores') }}
union all
select
    'average_precision' as measure,
    *
from {{ ref('int_audience_scores') }}
