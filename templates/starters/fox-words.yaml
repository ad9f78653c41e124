# Stolen words need the forms of this language's word for fox. Remove the `# `, and put in yours:
# fox_words: [renard, renards]
