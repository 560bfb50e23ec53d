<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.touchstone</groupId>
    <artifactId>touchstone-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>analyzer-core</artifactId>
  <description>The terms, and how terms are rewritten.</description>

  <dependencies>
    <dependency>
      <groupId>com.ibm.icu</groupId>
      <artifactId>icu4j</artifactId>
      <version>78.3</version>
    </dependency>
  </dependencies>
</project>
