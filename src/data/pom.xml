<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>wordtray</groupId>
    <artifactId>wordtray</artifactId>
    <version>1.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>wordtray-data</artifactId>
  <description>The outside world: bundled languages, players' files, launch options and the store</description>

  <properties>
    <test.options>--enable-native-access=org.xerial.sqlitejdbc</test.options>
  </properties>

  <dependencies>
    <dependency>
      <groupId>wordtray</groupId>
      <artifactId>wordtray-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>de.siegmar</groupId>
      <artifactId>fastcsv</artifactId>
      <version>4.4.0</version>
    </dependency>
    <dependency>
      <groupId>org.xerial</groupId>
      <artifactId>sqlite-jdbc</artifactId>
      <version>3.54.1.0</version>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>main/resources</directory>
      </resource>
      <resource>
        <directory>${root}/resources/languages</directory>
        <targetPath>wordtray/data/language</targetPath>
        <excludes>
          <exclude>*/words.txt.gz</exclude>
        </excludes>
      </resource>
      <resource>
        <directory>${root}/resources</directory>
        <targetPath>wordtray/data/about</targetPath>
        <includes>
          <include>licences/*</include>
          <include>fonts/*.txt</include>
        </includes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>pack-words</id>
            <phase>compile</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>java</executable>
              <arguments>
                <argument>-XX:+UseParallelGC</argument>
                <argument>-classpath</argument>
                <classpath/>
                <argument>wordtray.data.language.WordPacker</argument>
                <argument>${root}/resources/languages</argument>
                <argument>${project.build.outputDirectory}/wordtray/data/language</argument>
                <argument>${root}/src/core/target/classes/wordtray/core/words/Dictionary.class</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
