"""The seed sensitive_terms, as the models apply it to labels and host names."""

import csv
import re

import pytest

from support.reference import shared
from support.warehouse import NO_TESTS, PROJECT

SENSITIVE_LABELS = """
    AIDS; Schizophrenia; IVF; mentalhealth; AdultDating; myHIV; STDs; Latter-day Saints; Shop/Hearing aids; Adult/Video
    Health & Beauty/Health Care; Mental Health & Beauty; Trade Unions; Genetic Testing; Online Casinos; Payday Loans
    Domestic Violence; African-American; News/Politics; Krebs; Brustkrebs; Gewerkschaften; Glücksspiel; Gluecksspiel
    drogue; associations_religieuses; sect; dating; Santé; Sante; Sante\u0301; Embarazo; Saúde; Gravidanza; Zwangerschap
    Ciąża; SAĞLIK; İslam; Kesehatan; Здоровье; Лечение; 糖尿病の食事; ゲイ; 心理健康咨询; 정신건강; الصحة; الإسلام
"""
HARMLESS_LABELS = """
    Bikes/Adult Bikes; Health & Beauty/Shampoo; HealthAndBeauty; Teaching Aids; Adult Education; Sussex; Unisex Shoes
    Hospitality; Healthy Recipes; Credit Unions; Horse Race; Carbon Dating; The Great Depression; Animal Hospitals
    Gift Ideas; Pain au chocolat; Drogerie; Sports d'hiver; Sexta-feira; Rak Buku; Neunkirchen; Ракеты; イエロー; 体育
"""
SENSITIVE_HOSTS = "hivclinic.example; mentalhealthforum.example; gay.example; brustkrebs-info.example; 888poker.example"
HARMLESS_HOSTS = "essex.gov.uk; archive.org; hive.example; churchill.example; alphabet.example; therapeutae.example"


def each(text):
    return {name.strip() for name in re.split("[;\n]", text)} - {""}


def sensitive_names(built_once, folder, name, labels, hosts=("a.example",)):
    inputs = {
        "directory": [("url", "category"), *(("listed.example", label) for label in labels)],
        "page_views": [("user_id", "viewed_at", "url"), *(("ann", "2024-03-14 10:00:00", host) for host in hosts)],
    }
    for input_name, rows in inputs.items():
        with (folder / f"{input_name}.csv").open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows(rows)
    built = built_once(name, "--select", "+int_sensitive_names", *NO_TESTS, variables={"data_dir": str(folder)})
    return built, {name for (name,) in built.rows("select name from int_sensitive_names")}


@pytest.fixture(scope="session")
def examples(built_once, tmp_path_factory):
    labels, hosts = each(SENSITIVE_LABELS + HARMLESS_LABELS), each(f"{SENSITIVE_HOSTS};{HARMLESS_HOSTS}")
    return sensitive_names(built_once, tmp_path_factory.mktemp("terms"), "terms", labels, hosts)


def test_sensitive_names_are_found(examples):
    _, found = examples
    assert each(SENSITIVE_LABELS.replace("_", " ") + SENSITIVE_HOSTS) - found == set()


def test_harmless_names_are_not(examples):
    _, found = examples
    assert each(HARMLESS_LABELS + HARMLESS_HOSTS) & found == set()


def test_every_pattern_is_long_enough_to_be_found(examples):
    built, _ = examples
    assert built.rows("select word from int_sensitive_terms where length(pattern) < 4") == []


def test_terms_are_well_formed_and_listed_once():
    with (PROJECT / "seeds/sensitive_terms.csv").open(newline="", encoding="utf-8") as file:
        terms = [term for row in csv.DictReader(file) for term in row["terms"].split("|")]
    words = r"[^\W\d_]+(?: [^\W\d_]+)*"
    assert [term for term in terms if term != term.lower() or not re.fullmatch(rf"={words}|\*?{words}\*?", term)] == []
    assert len(set(terms)) == len(terms)


@pytest.mark.slow
def test_the_figures_on_the_iab_taxonomy_are_those_in_the_manual(built_once, tmp_path):
    with shared("data/iab/content_taxonomy_3.1.tsv").open(newline="", encoding="utf-8") as file:
        rows = list(csv.reader(file, delimiter="\t"))[2:]
    is_marked = {"/".join(tier.strip() for tier in row[3:7] if tier): "SCD" in row[-1] for row in rows}
    _, found = sensitive_names(built_once, tmp_path, "iab", is_marked)
    marked = {label for label in is_marked if is_marked[label]}
    rest = is_marked.keys() - marked
    figures = f"| {len(marked & found)} of {len(marked)} | {len(rest & found)} of {len(rest)} |"
    assert figures in (PROJECT / "docs/privacy.md").read_text(encoding="utf-8")
