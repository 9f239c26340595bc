-- One row per horizon, one of its ten largest audiences, and size of list: how many of those picked at the latest
-- scored cut went on to view the label, beside a list picked by recent views.
with cuts as (
    select * from {{ ref('int_cut_horizons') }}
    where cut_id = span_days
),

-- On a large log the backtest follows a sample, in which a shorter list stands for the whole.
followed as (
    select
        cut_id,
        count(*) as users
    from {{ ref('int_cut_users') }}
    group by cut_id
),

samples as (
    select
        cuts.cut_id,
        cuts.horizon_id,
        cuts.cut_micros,
        followed.users,
        count(*) as known_users
    from cuts
    inner join followed on cuts.cut_id = followed.cut_id
    inner join {{ ref('int_known_users') }} as known on cuts.cut_id <= known.first_days_before
    group by cuts.cut_id, cuts.horizon_id, cuts.cut_micros, followed.users
),

ties as (
    select
        audiences.horizon_id,
        audiences.label_id,
        audiences.model,
        audiences.score,
        count(*) as users,
        sum(audiences.viewed) as viewers
    from {{ ref('int_backtest_audiences') }} as audiences
    inner join cuts on audiences.cut_id = cuts.cut_id and audiences.horizon_id = cuts.horizon_id
    where audiences.model in ('blend', 'own_recency')
    group by audiences.horizon_id, audiences.label_id, audiences.model, audiences.score
),

label_viewers as (
    select
        horizon_id,
        label_id,
        sum(viewers) as viewers
    from ties
    where model = 'blend'
    group by horizon_id, label_id
),

largest as (
    select * from label_viewers
    qualify row_number() over (partition by horizon_id order by viewers desc, label_id asc) <= 10
),

placed as (
    select
        ties.*,
        largest.viewers as all_viewers,
        sum(ties.users) over (
            partition by ties.horizon_id, ties.label_id, ties.model order by ties.score desc nulls last
        ) - ties.users as users_above
    from ties
    inner join largest on ties.horizon_id = largest.horizon_id and ties.label_id = largest.label_id
),

sizes as (
    select
        samples.*,
        steps.step * cast(power(10, powers.digits) as bigint) as list_size
    from samples
    cross join (values (1), (2), (5)) as steps (step)
    cross join (values (1), (2), (3), (4), (5), (6)) as powers (digits)
),

lists as (
    select
        *,
        list_size * users / known_users as picked
    from sizes
    where list_size * users >= 20 * known_users and 2 * list_size <= known_users
),

-- A list that ends among tied users takes its share of their viewers. All whom a model did not list tie at the end.
shares as (
    select
        placed.*,
        lists.list_size,
        lists.picked,
        lists.cut_micros,
        lists.users as followed_users,
        lists.known_users,
        least(1, greatest(0, lists.picked - placed.users_above) / case
            when placed.score is null then lists.users - placed.users_above
            else placed.users
        end) as share_picked
    from placed
    inner join lists on placed.horizon_id = lists.horizon_id
)

select
    labels.label,
    horizons.horizon,
    shares.list_size,
    sum(case when shares.model = 'blend' then shares.viewers * shares.share_picked else 0 end) / shares.picked
        as precision,
    sum(case when shares.model != 'blend' then shares.viewers * shares.share_picked else 0 end) / shares.picked
        as recent_views_precision,
    shares.all_viewers / shares.followed_users as base_rate,
    shares.known_users,
    cast(round(shares.picked) as bigint) as checked_users,
    {{ from_micros('shares.cut_micros') }} as cut_at
from shares
inner join {{ ref('int_labels') }} as labels on shares.label_id = labels.label_id
inner join {{ ref('int_horizons') }} as horizons on shares.horizon_id = horizons.horizon_id
group by
    labels.label, horizons.horizon, shares.list_size, shares.picked, shares.all_viewers, shares.followed_users,
    shares.known_users, shares.cut_micros
