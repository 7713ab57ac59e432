<cp:coreProperties xmlns:dc="http://purl.org/dc/elements/1.1/"
  xmlns:cp="http://schemas.openxmlformats.org/package/2006/metadata/core-properties">
  <dc:title>{{ document.title }}</dc:title>
  <dc:subject>{{ document.imprint.course }}</dc:subject>
  <dc:creator>{{ document.imprint.school or document.imprint.course }}</dc:creator>
  <dc:language>{{ document.imprint.language }}</dc:language>
  <cp:version>{{ document.stamp }}</cp:version>
</cp:coreProperties>
