<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-rasterlab">
    <comment>Rasterlab deck</comment>
    <comment xml:lang="pt_BR">Roteiro do Rasterlab</comment>
    <comment xml:lang="zh_CN">Rasterlab 课件</comment>
    <comment xml:lang="zh_TW">Rasterlab 教材</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.rasterlab"/>
  </mime-type>
</mime-info>
