<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>tern</groupId>
  <artifactId>tern</artifactId>
  <version>0.1.0</version>
  <packaging>pom</packaging>
  <name>Tern</name>
  <description>An optimizing just-in-time compiler for HotSpot, written in Java.</description>

  <modules>
    <module>jit-core</module>
    <module>jit-passes</module>
    <module>jit-backend-amd64</module>
    <module>jit-backend-aarch64</module>
    <module>jit-plugin</module>
    <module>jit-tools</module>
    <module>jmh</module>
  </modules>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <!-- Not "release": that hides the JVMCI module from javac. -->
    <maven.compiler.source>25</maven.compiler.source>
    <maven.compiler.target>25</maven.compiler.target>
    <asm.version>9.11.1</asm.version>
    <!-- Compile-path modules choose "inline", which spares a cold JVM the invokedynamic bootstrap. -->
    <string.concat>indyWithConstants</string.concat>
    <!-- The javac argument that checks main sources; the profile "checked" gives it teeth. -->
    <main.linters>-proc:none</main.linters>
    <jvmci.test.options>
      -XX:+UnlockExperimentalVMOptions -XX:+EnableJVMCI --add-modules=jdk.internal.vm.ci
      --add-exports=jdk.internal.vm.ci/jdk.vm.ci.aarch64=ALL-UNNAMED
      --add-exports=jdk.internal.vm.ci/jdk.vm.ci.amd64=ALL-UNNAMED
      --add-exports=jdk.internal.vm.ci/jdk.vm.ci.code=ALL-UNNAMED
      --add-exports=jdk.internal.vm.ci/jdk.vm.ci.code.site=ALL-UNNAMED
      --add-exports=jdk.internal.vm.ci/jdk.vm.ci.code.stack=ALL-UNNAMED
      --add-exports=jdk.internal.vm.ci/jdk.vm.ci.common=ALL-UNNAMED
      --add-exports=jdk.internal.vm.ci/jdk.vm.ci.hotspot=ALL-UNNAMED
      --add-exports=jdk.internal.vm.ci/jdk.vm.ci.hotspot.amd64=ALL-UNNAMED
      --add-exports=jdk.internal.vm.ci/jdk.vm.ci.meta=ALL-UNNAMED
      --add-exports=jdk.internal.vm.ci/jdk.vm.ci.runtime=ALL-UNNAMED
      --add-exports=jdk.internal.vm.ci/jdk.vm.ci.services=ALL-UNNAMED
    </jvmci.test.options>
    <!-- Further options for one module's test JVM. -->
    <test.options/>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>tern</groupId>
        <artifactId>jit-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>tern</groupId>
        <artifactId>jit-passes</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>tern</groupId>
        <artifactId>jit-backend-amd64</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>tern</groupId>
        <artifactId>jit-backend-aarch64</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>tern</groupId>
        <artifactId>jit-plugin</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.5</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>org.ow2.asm</groupId>
        <artifactId>asm</artifactId>
        <version>${asm.version}</version>
      </dependency>
      <dependency>
        <groupId>org.ow2.asm</groupId>
        <artifactId>asm-tree</artifactId>
        <version>${asm.version}</version>
      </dependency>
      <dependency>
        <groupId>org.ow2.asm</groupId>
        <artifactId>asm-util</artifactId>
        <version>${asm.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.icedland.iced</groupId>
        <artifactId>iced-x86</artifactId>
        <version>1.21.0</version>
        <scope>test</scope>
      </dependency>
      <dependency>
        <groupId>com.tngtech.archunit</groupId>
        <artifactId>archunit</artifactId>
        <version>1.5.1</version>
        <scope>test</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-dependency-plugin</artifactId>
          <version>3.9.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.3.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-shade-plugin</artifactId>
          <version>3.6.2</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.14.1</version>
          <configuration>
            <compilerArgs>
              <arg>-XDstringConcat=${string.concat}</arg>
              <arg>--add-modules=jdk.internal.vm.ci</arg>
              <arg>--add-exports=jdk.internal.vm.ci/jdk.vm.ci.aarch64=ALL-UNNAMED</arg>
              <arg>--add-exports=jdk.internal.vm.ci/jdk.vm.ci.amd64=ALL-UNNAMED</arg>
              <arg>--add-exports=jdk.internal.vm.ci/jdk.vm.ci.code=ALL-UNNAMED</arg>
              <arg>--add-exports=jdk.internal.vm.ci/jdk.vm.ci.code.site=ALL-UNNAMED</arg>
              <arg>--add-exports=jdk.internal.vm.ci/jdk.vm.ci.code.stack=ALL-UNNAMED</arg>
              <arg>--add-exports=jdk.internal.vm.ci/jdk.vm.ci.common=ALL-UNNAMED</arg>
              <arg>--add-exports=jdk.internal.vm.ci/jdk.vm.ci.hotspot=ALL-UNNAMED</arg>
              <arg>--add-exports=jdk.internal.vm.ci/jdk.vm.ci.hotspot.amd64=ALL-UNNAMED</arg>
              <arg>--add-exports=jdk.internal.vm.ci/jdk.vm.ci.meta=ALL-UNNAMED</arg>
              <arg>--add-exports=jdk.internal.vm.ci/jdk.vm.ci.runtime=ALL-UNNAMED</arg>
              <arg>--add-exports=jdk.internal.vm.ci/jdk.vm.ci.services=ALL-UNNAMED</arg>
            </compilerArgs>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.5.4</version>
          <configuration>
            <argLine>${jvmci.test.options} ${test.options}</argLine>
            <properties>
              <configurationParameters>
                jqwik.database = target/jqwik-database
                jqwik.reporting.onlyfailures = true
              </configurationParameters>
            </properties>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-failsafe-plugin</artifactId>
          <version>3.5.4</version>
          <configuration>
            <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</argLine>
            <systemPropertyVariables>
              <checkout>${project.basedir}/..</checkout>
              <differential.options>${jvmci.test.options} ${test.options}</differential.options>
            </systemPropertyVariables>
            <properties>
              <configurationParameters>
                jqwik.database = target/jqwik-database
                junit.jupiter.execution.parallel.enabled = true
                junit.jupiter.execution.parallel.mode.default = concurrent
              </configurationParameters>
            </properties>
          </configuration>
          <executions>
            <execution>
              <goals>
                <goal>integration-test</goal>
                <goal>verify</goal>
              </goals>
            </execution>
          </executions>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- The formatter and the linters. Every build has them, unless it asks for -Dfast. -->
    <profile>
      <id>checked</id>
      <activation>
        <property>
          <name>!fast</name>
        </property>
      </activation>
      <properties>
        <!-- Nodes are compared by identity, side tables are indexed by ordinal, a pattern also binds a nullable
             result, and a switch over types would bootstrap method handles on the compiler thread. -->
        <errorprone>-Xplugin:ErrorProne -XepExcludedPaths:.*/generated-(test-)?sources/.* -Xep:ReferenceEquality:OFF -Xep:EnumOrdinal:OFF -Xep:BadInstanceof:OFF -Xep:IfChainToSwitch:OFF</errorprone>
        <nullaway>-Xep:NullAway:ERROR -XepOpt:NullAway:OnlyNullMarked=true -XepOpt:NullAway:JSpecifyMode=true</nullaway>
        <main.linters>${errorprone} ${nullaway}</main.linters>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <compilerArgs combine.children="append">
                <arg>-Xlint:all</arg>
                <arg>-Werror</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
              </compilerArgs>
              <annotationProcessorPaths>
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>2.53.0</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.14.4</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${main.linters}</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone} -Xep:NullAway:OFF</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <version>3.11.0</version>
            <configuration>
              <java>
                <includes>
                  <include>src/*/java*/**/*.java</include>
                </includes>
                <palantirJavaFormat>
                  <version>2.103.0</version>
                </palantirJavaFormat>
              </java>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <!-- Plain javac, in a folder of its own, so that a later checked build finds no class up to date. -->
    <profile>
      <id>fast</id>
      <activation>
        <property>
          <name>fast</name>
        </property>
      </activation>
      <build>
        <directory>${project.basedir}/target/fast</directory>
      </build>
    </profile>
  </profiles>
</project>
