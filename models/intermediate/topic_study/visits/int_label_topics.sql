-- One row per label, with its topic: the label cut to `topic_depth` parts. A topic's id is that label's.
select
    label_id,
    max_by(ancestor_id, depth) as topic_id
from {{ ref('int_label_ancestors') }}
where depth <= {{ setting('topic_depth') }}
group by label_id
