"""The Python that runs inside the page. Pyodide, which is Python built for browsers, runs it."""
