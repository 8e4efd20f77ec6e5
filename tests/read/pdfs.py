"""Writes small PDFs. A page is a list of (height, type size, text)."""


def pdf(*pages, trailer=""):
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
    ]
    for lines in pages:
        ink = "".join(f"BT /F {size} Tf 60 {y} Td ({text}) Tj ET\n" for y, size, text in lines)
        objects.append(f"<</Length {len(ink)}>>stream\n{ink}endstream")
        objects.append(
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents {len(objects)} 0 R"
            "/Resources<</Font<</F 3 0 R>>>>>>"
        )
    kids = " ".join(f"{5 + 2 * index} 0 R" for index in range(len(pages)))
    objects[1] = f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>"
    file, table = "%PDF-1.4\n", "0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        table += f"{len(file):010} 00000 n \n"
        file += f"{number} 0 obj\n{body}\nendobj\n"
    size = len(objects) + 1
    return (
        f"{file}xref\n0 {size}\n{table}trailer\n<</Size {size}/Root 1 0 R{trailer}>>\n"
        f"startxref\n{len(file)}\n%%EOF\n"
    ).encode()


def report_page(number, *lines):
    return [(770, 10, "Harbour Report 2024"), *lines, (40, 10, f"Page {number}")]


REPORT = pdf(
    report_page(
        1,
        (720, 18, "The sea wall"),
        (690, 10, "Engineers found that salt water had hollowed out the foun-"),
        (678, 10, "dations of the well-known wall. It is the best and most well-"),
        (666, 10, "known wall in town."),
        (640, 10, "Figure 1: The wall at low tide."),
        (610, 10, "The work will close the northern quay for eleven weeks, and"),
        (80, 7, "1 A footnote in small print."),
    ),
    report_page(
        2,
        (720, 10, "the ferry will dock further south. Crews have asked for a"),
        (708, 10, "second ramp."),
        (670, 14, "References"),
        (650, 10, "Quill, A. Walls of the north. 1911."),
    ),
)
