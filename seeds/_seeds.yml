version: 2

seeds:
  - name: uninformative_sites
    description: >
      One row per site whose pages say nothing about a person's interests. A site matches itself and every host
      under it. The list is model-labelled and leans toward English-language sites; add your own with the var
      `extra_uninformative_sites`.
    config:
      column_types: {site: string, kind: string}
    columns:
      - name: site
        description: A host in lower case, with no `www.`. Never a shared host.
      - name: kind
        description: "Why it is listed: search, portal, social, webmail, sign-in, redirect or survey."

  - name: uninformative_categories
    description: >
      One row per ODP category of search engines, portals or social networks. A page labelled at or under one is
      uninformative. Model-labelled.
    config:
      column_types: {category: string}
    columns:
      - name: category
        description: A category path, compared as labels are.

  - name: shared_hosts
    description: >
      One row per domain whose subdomains belong to unrelated owners, so that they must not take its label.
      Model-labelled.
    config:
      column_types: {host: string}
    columns:
      - name: host
        description: The domain, in lower case.

  - name: tracking_parameters
    description: >
      One row per query parameter that names a session or where a visit came from, and never changes what the page shows.
      These are dropped from URLs. Model-labelled.
    config:
      column_types: {parameter: string, is_ambiguous: boolean}
    columns:
      - name: parameter
        description: >
          The name in lower case. `utm_*` stands for every name that starts with `utm_`; the part before such a
          wildcard holds no underscore.
      - name: is_ambiguous
        description: >
          Whether some sites name a page by it. It is then dropped only when its value is a word, as in `ref=most_read`,
          and stays when that has a digit or a slash, as in `ref=A123`.

  - name: sensitive_terms
    description: >
      One row per run of terms that make a label or a host name sensitive. Terms share rows because dbt loads a seed
      row by row. The list is model-labelled; docs/privacy.md has its rules and how well it does.
    config:
      column_types: {subject: string, language: string, terms: string}
    columns:
      - name: subject
        description: >
          Why they are listed: health, genetics, religion, politics, unions, ethnicity, sexuality, adult, dating,
          gambling, drugs, debt or abuse. A `harmless` term cancels the terms inside it.
      - name: language
        description: The language they were listed for, or `mul` for several. Every term is tried on every name.
      - name: terms
        description: >
          Words or phrases of lower-case letters, with `|` between them. A `*` at either end lets the word go on there,
          and a leading `=` asks for a whole part of the label or host.

  - name: search_engines
    description: >
      One row per form of a search engine's results URL, used to find queries in referrers. Model-labelled.
    config:
      column_types: {engine: string, results_path: string, parameter: string}
    columns:
      - name: engine
        description: The host, without `www.` or a country prefix. Google, Yandex, Yahoo and AOL also lose their ending.
      - name: results_path
        description: The path of the results page, where `%` is any text. Empty when that is the home page.
      - name: parameter
        description: The parameter that holds the query.
