-- One row per label among the fifty most viewed of the last four weeks, and up to five others that its viewers favour.
with viewed as (
    select distinct
        user_key,
        label_id
    from {{ ref('int_label_days') }}
    where label_id is not null and days_before < 28
),

label_viewers as (
    select
        label_id,
        count(*) as viewers
    from viewed
    group by label_id
),

labels as (
    select * from label_viewers
    order by viewers desc, label_id asc
    limit 50
),

common as (
    select * from viewed
    where label_id in (select labels.label_id from labels)
),

pairs as (
    select
        one.label_id,
        other.label_id as related_id,
        cast(count(*) as double) as viewers
    from common as one
    inner join common as other on one.user_key = other.user_key and one.label_id != other.label_id
    group by one.label_id, other.label_id
),

-- People who read widely put every pair above chance, so a pair is held against all pairs with either label.
compared as (
    select
        *,
        viewers * sum(viewers) over ()
        / sum(viewers) over (partition by label_id) / sum(viewers) over (partition by related_id) as affinity
    from pairs
),

everyone as (
    select count(distinct user_key) as users from viewed
),

ranked as (
    select
        *,
        row_number() over (partition by label_id order by round(affinity, 9) desc, related_id asc) as rank
    from compared
    where affinity > 1 and viewers >= {{ setting('min_host_visitors') }}
)

select
    own_names.label,
    cast(ranked.rank as bigint) as rank,
    related_names.label as related_label,
    ranked.affinity,
    cast(ranked.viewers as bigint) as shared_viewers,
    ranked.viewers / own.viewers as share_of_viewers,
    related.viewers / everyone.users as share_of_all
from ranked
cross join everyone
inner join labels as own on ranked.label_id = own.label_id
inner join labels as related on ranked.related_id = related.label_id
inner join {{ ref('int_labels') }} as own_names on ranked.label_id = own_names.label_id
inner join {{ ref('int_labels') }} as related_names on ranked.related_id = related_names.label_id
where ranked.rank <= 5
