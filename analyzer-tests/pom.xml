<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.touchstone</groupId>
    <artifactId>touchstone-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>analyzer-tests-parent</artifactId>
  <packaging>pom</packaging>
  <description>What tests engines and folders of SQL, and its command line.</description>

  <modules>
    <module>kit</module>
    <module>project</module>
    <module>command</module>
  </modules>

  <dependencies>
    <dependency>
      <groupId>dev.touchstone</groupId>
      <artifactId>analyzer-rules</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.github.java-diff-utils</groupId>
      <artifactId>java-diff-utils</artifactId>
      <version>4.18</version>
    </dependency>
  </dependencies>
</project>
