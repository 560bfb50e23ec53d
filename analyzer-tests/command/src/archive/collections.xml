<?xml version="1.0" encoding="UTF-8"?>
<!--
  Eclipse Collections in one jar without its signatures. Java takes a second to check them at each
  start, and leaves signed classes out of a class-data archive.
-->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>collections</id>
  <formats>
    <format>jar</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <dependencySets>
    <dependencySet>
      <includes>
        <include>org.eclipse.collections:*</include>
      </includes>
      <useProjectArtifact>false</useProjectArtifact>
      <unpack>true</unpack>
      <unpackOptions>
        <excludes>
          <exclude>META-INF/ECLIPSE_.*</exclude>
          <exclude>META-INF/MANIFEST.MF</exclude>
          <exclude>module-info.class</exclude>
        </excludes>
      </unpackOptions>
    </dependencySet>
  </dependencySets>
</assembly>
