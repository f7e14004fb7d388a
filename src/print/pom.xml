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

  <artifactId>wordtray-print</artifactId>
  <description>Boards and their answers on paper</description>

  <dependencies>
    <dependency>
      <groupId>wordtray</groupId>
      <artifactId>wordtray-text</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.github.librepdf</groupId>
      <artifactId>openpdf</artifactId>
      <!-- Later versions need a native library. jpackage/modules has the descriptor that this one lacks. -->
      <version>3.0.3</version>
    </dependency>
    <dependency>
      <groupId>org.apache.pdfbox</groupId>
      <artifactId>pdfbox</artifactId>
      <version>3.0.8</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>main/resources</directory>
      </resource>
      <resource>
        <directory>${root}/resources/fonts</directory>
        <targetPath>wordtray/print</targetPath>
        <includes>
          <include>Inter-Regular.ttf</include>
          <include>Inter-Bold.ttf</include>
        </includes>
      </resource>
    </resources>
  </build>
</project>
