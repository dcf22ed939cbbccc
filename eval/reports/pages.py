"""The pages of results, each written beside the records that it is made from."""

from eval.reports import bench, claims, liu, ma, ours
from eval.reports.records import Records
from segmenter.formats.atomic import write_text

PAGES = {"README": claims.page, "ma": ma.page, "liu": liu.page, "ours": ours.page, "bench": bench.page}


def write_page(records: Records, name: str) -> str:
    text = "\n\n".join(filter(None, PAGES[name](records))) + "\n"
    write_text(records.folder / f"{name}.md", text)
    return text
