<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>wordtray</groupId>
    <artifactId>wordtray</artifactId>
    <version>${revision}</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>wordtray-party</artifactId>
  <description>The server and the page that phones play a party through</description>

  <properties>
    <!-- The tests' phones are the JDK's own client, which the game itself must not have. -->
    <test.options>--enable-native-access=org.xerial.sqlitejdbc --add-modules java.net.http --add-reads wordtray.party=java.net.http</test.options>
  </properties>

  <dependencies>
    <dependency>
      <groupId>wordtray</groupId>
      <artifactId>wordtray-service</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>wordtray</groupId>
      <artifactId>wordtray-text</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.eclipse.jetty.websocket</groupId>
      <artifactId>jetty-websocket-jetty-server</artifactId>
      <version>12.1.15</version>
    </dependency>
    <dependency>
      <!-- Jetty's log would be a file that any guest could fill. -->
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>${slf4j.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>${jackson.version}</version>
    </dependency>
    <dependency>
      <groupId>io.nayuki</groupId>
      <artifactId>qrcodegen</artifactId>
      <version>1.8.0</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <compilerArgs>
                <arg>--add-modules=java.net.http</arg>
                <arg>--add-reads=wordtray.party=java.net.http</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
