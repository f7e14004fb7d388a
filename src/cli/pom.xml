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

  <artifactId>wordtray-cli</artifactId>
  <description>The terminal commands</description>

  <properties>
    <test.options>--enable-native-access=wordtray.cli,org.xerial.sqlitejdbc</test.options>
  </properties>

  <dependencies>
    <dependency>
      <groupId>wordtray</groupId>
      <artifactId>wordtray-frontend</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>wordtray</groupId>
      <artifactId>wordtray-print</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
      <version>${jackson.version}</version>
    </dependency>
  </dependencies>

  <build>
    <testResources>
      <testResource>
        <directory>test/resources</directory>
      </testResource>
      <testResource>
        <!-- The databases of earlier releases. -->
        <directory>${root}/src/service/test/resources/wordtray/service</directory>
        <targetPath>wordtray/cli</targetPath>
      </testResource>
    </testResources>
  </build>
</project>
