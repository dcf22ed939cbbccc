"""Print a page of results, or Table 3, from the records in build/."""

import argparse

from eval.datasets import BUILD
from eval.plan import seeds_of
from eval.reports.ma import table3
from eval.reports.pages import PAGES, write_page
from eval.reports.records import Records

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("page", choices=["table3", *PAGES])
parser.add_argument("--seeds", default="1")
options = parser.parse_args()
if options.page == "table3":
    print(table3(Records(BUILD), seeds_of(options.seeds)))
else:
    print(write_page(Records(BUILD), options.page))
    print(f"Saved as {BUILD / options.page}.md, beside its plots.")
