"""XLSX, ODS and XLS workbooks to cells as they are shown."""
