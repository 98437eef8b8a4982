<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>tern</groupId>
    <artifactId>tern</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>jit-core</artifactId>
  <description>The graph, the front end, the view of HotSpot, lowering, register allocation and code installation.</description>

  <properties>
    <string.concat>inline</string.concat>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm</artifactId>
    </dependency>
  </dependencies>
</project>
