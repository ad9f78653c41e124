"""Long text, flowed into the columns of pages: rule sheets and the glossary."""
