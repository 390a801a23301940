"""The report tool's Python, which runs in the page: it asks about files, then calls the helper.

The page's script knows no column, class or metric. It draws the form and the blocks that `page`
returns, and sends back the reader's answers.
"""
