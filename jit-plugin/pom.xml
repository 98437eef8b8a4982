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
    <!-- The differential tests compare stack traces, which C2 may omit, and messages, which the interpreter loses when
         it fuses two bytecodes. They also ask for arrays that must not fit in the heap. -->
    <test.options>-XX:-OmitStackTraceInFastThrow -XX:-RewriteFrequentPairs -Xmx512m</test.options>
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
      <groupId>tern</groupId>
      <artifactId>jit-backend-aarch64</artifactId>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <version>2.13.2</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <!-- A child JVM of an older JDK may inherit Tern's flags, and has to be able to load these classes. -->
          <execution>
            <id>compile-for-java-17</id>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <compileSourceRoots>
                <root>${project.basedir}/src/main/java17</root>
              </compileSourceRoots>
              <source>17</source>
              <target>17</target>
              <compilerArgs combine.children="append">
                <arg>-Xlint:-options</arg>
                <arg>${main.linters}</arg>
              </compilerArgs>
            </configuration>
          </execution>
          <!-- Some of the trap programs use the Vector API. -->
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <compilerArgs combine.children="append">
                <arg>--add-modules=jdk.incubator.vector</arg>
                <arg>-Xlint:-incubating</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <!-- The boot class path wins over the application's, so the jar holds nothing that could hide its files. -->
          <execution>
            <id>boot-jar</id>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${project.build.directory}/tern.jar</outputFile>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <relocations>
                <relocation>
                  <pattern>org.objectweb.asm</pattern>
                  <shadedPattern>tern.shaded.asm</shadedPattern>
                </relocation>
              </relocations>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <includes>
                    <include>tern/**</include>
                    <include>org/objectweb/asm/**</include>
                    <include>META-INF/services/jdk.vm.ci.services.JVMCIServiceLocator</include>
                  </includes>
                </filter>
              </filters>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <!-- Bytecode that javac did not write, as input for the tests of compile-all. -->
          <execution>
            <id>copy-test-libraries</id>
            <phase>pre-integration-test</phase>
            <goals>
              <goal>copy</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.basedir}/target/libraries</outputDirectory>
              <stripVersion>true</stripVersion>
              <artifactItems>
                <artifactItem>
                  <groupId>org.jetbrains.kotlin</groupId>
                  <artifactId>kotlin-stdlib</artifactId>
                  <version>2.1.0</version>
                </artifactItem>
                <artifactItem>
                  <groupId>org.scala-lang</groupId>
                  <artifactId>scala-library</artifactId>
                  <version>2.13.18</version>
                </artifactItem>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
