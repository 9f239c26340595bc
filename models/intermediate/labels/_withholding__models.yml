version: 2

models:
  - name: int_sensitive_terms
    description: >
      One row per spelling of a term in the seed `sensitive_terms`, as the text to look for. A phrase is also spelt
      without its spaces, and an umlaut also as two letters.

  - name: int_sensitive_names
    description: >
      One row per label or visited host that holds a sensitive term, with the first such term. Empty when
      `include_sensitive_labels` is set.

  - name: int_withheld_categories
    description: >
      One row per withheld category, in lower case, after `allowed_labels` and `extra_withheld_labels`. It covers the
      excluded branches too, whose categories are no labels.

  - name: int_withheld_labels
    description: One row per label that per-user marts leave out, with the reason.

  - name: int_withheld_listings
    description: One row per listed page with any withheld category, primary or not.

  - name: int_withheld_hosts
    description: One row per host that is withheld with all its pages, for its name or for its listings.

  - name: int_withheld_pages
    description: >
      One row per page that is never recommended, and whose views give nobody an interest. It includes every page with
      a withheld label or on a withheld host.
