<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>tern</groupId>
    <artifactId>tern</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>jit-backend-aarch64</artifactId>
  <description>Instruction selection, the encoder, frames and stubs for AArch64.</description>

  <properties>
    <string.concat>inline</string.concat>
  </properties>

  <dependencies>
    <dependency>
      <groupId>tern</groupId>
      <artifactId>jit-core</artifactId>
    </dependency>
  </dependencies>
</project>
