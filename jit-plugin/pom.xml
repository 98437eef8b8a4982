<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>tern</groupId>
    <artifactId>tern</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>jit-plugin</artifactId>
  <description>The JVMCI entry point, and the one jar that goes on the boot class path.</description>

  <properties>
    <string.concat>inline</string.concat>
  </properties>

  <dependencies>
    <dependency>
      <groupId>tern</groupId>
      <artifactId>jit-core</artifactId>
    </dependency>
    <dependency>
      <groupId>tern</groupId>
      <artifactId>jit-passes</artifactId>
    </dependency>
    <dependency>
      <groupId>tern</groupId>
      <artifactId>jit-backend-amd64</artifactId>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
    </dependency>
  </dependencies>
</project>
