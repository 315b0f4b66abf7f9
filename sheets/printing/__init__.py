"""PDFs. Python decides what is on the page, as plain data, and the files in typst/ decide how it looks."""
