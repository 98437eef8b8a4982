<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>tern</groupId>
    <artifactId>tern</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>jit-tools</artifactId>
  <description>Tools that drive the compiler from outside an application.</description>

  <dependencies>
    <dependency>
      <groupId>tern</groupId>
      <artifactId>jit-plugin</artifactId>
    </dependency>
  </dependencies>

  <build>
    <finalName>tern-tools</finalName>
  </build>
</project>
