"""The coverage map: every lesson's outline in, a document and a spreadsheet's rows out."""
